import java.io.*;
import java.util.*;

public class Solution {
    static int[] dx = {0, -1, 1, 0, 0};
    static int[] dy = {0, 0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int N = Integer.parseInt(st.nextToken());
            int M = Integer.parseInt(st.nextToken());
            int K = Integer.parseInt(st.nextToken());
            int[][] count = new int[N][N];
            int[][] dir = new int[N][N];
            for (int i = 0; i < K; i++) {
                st = new StringTokenizer(br.readLine());
                int x = Integer.parseInt(st.nextToken());
                int y = Integer.parseInt(st.nextToken());
                count[x][y] = Integer.parseInt(st.nextToken());
                dir[x][y] = Integer.parseInt(st.nextToken());
            }
            // board: count first=0 size=N,N

            while (M > 0) {
                int[][] newCount = new int[N][N];
                int[][] newDir = new int[N][N];
                int[][] biggest = new int[N][N];
                for (int x = 0; x < N; x++) {
                    for (int y = 0; y < N; y++) {
                        if (count[x][y] == 0) continue;
                        int d = dir[x][y];
                        int num = count[x][y];
                        int nx = x + dx[d];
                        int ny = y + dy[d];
                        // 약품 칸
                        if (nx == 0 || ny == 0 || nx == N - 1 || ny == N - 1) {
                            num = num / 2;
                            if (d % 2 == 1) d = d + 1;
                            else d = d - 1;
                        }
                        newCount[nx][ny] += num;
                        if (num > biggest[nx][ny]) {
                            biggest[nx][ny] = num;
                            newDir[nx][ny] = d;
                        }
                    }
                }
                count = newCount;
                dir = newDir;
                M--;
                // board: count/newCount
            }

            int answer = 0;
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    answer += count[i][j];
                }
            }
            sb.append("#").append(tc).append(" ").append(answer).append("\n");
        }
        System.out.print(sb);
    }
}
