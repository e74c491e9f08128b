import java.util.*;
public class Main {
    static int R,C,T,top=-1;
    static int[][] map;
    static int[] dr={-1,1,0,0},dc={0,0,-1,1};
    static int[][] spread(){
        int[][] tmp=new int[R][C];
        for(int i=0;i<R;i++)for(int j=0;j<C;j++){
            tmp[i][j]+=map[i][j];
            if(map[i][j]<5)continue;
            for(int d=0;d<4;d++){
                int r=i+dr[d],c=j+dc[d];
                if(r<0||c<0||r>=R||c>=C||map[r][c]==-1)continue;
                tmp[r][c]+=map[i][j]/5; tmp[i][j]-=map[i][j]/5;
            }
        }
        return tmp;
    }
    static void wind(int[][] a){
        int b=top+1;
        for(int i=top-1;i>0;i--)a[i][0]=a[i-1][0];
        for(int i=b+1;i<R-1;i++)a[i][0]=a[i+1][0];
        for(int j=0;j<C-1;j++){a[0][j]=a[0][j+1];a[R-1][j]=a[R-1][j+1];}
        for(int i=0;i<top;i++)a[i][C-1]=a[i+1][C-1];
        for(int i=R-1;i>b;i--)a[i][C-1]=a[i-1][C-1];
        for(int j=C-1;j>1;j--){a[top][j]=a[top][j-1];a[b][j]=a[b][j-1];}
        a[top][1]=a[b][1]=0;
    }
    public static void main(String[] z){
        Scanner sc=new Scanner(System.in);
        R=sc.nextInt();C=sc.nextInt();T=sc.nextInt();
        map=new int[R][C];
        for(int i=0;i<R;i++)for(int j=0;j<C;j++){map[i][j]=sc.nextInt();if(map[i][j]==-1&&top<0)top=i;}
        while(T-->0){
            int[][] next=spread();
            wind(next);
            for(int i=0;i<R;i++) System.arraycopy(next[i],0,map[i],0,C-1);
        }
        int s=2;
        for(int[] row:map)for(int v:row)s+=v;
        System.out.println(s);
    }
}
