#include <iostream>
#include <vector>
#include <cstring>
using namespace std;
struct M{int r,c,n,d;};
int cnt[100][100], mx[100][100], dir[100][100];
int dr[5]={0,-1,1,0,0}, dc[5]={0,0,0,-1,1};
int rev[5]={0,2,1,4,3};
int main(){
    int T;cin>>T;
    for(int tc=1;tc<=T;tc++){
        int N,H,K;cin>>N>>H>>K;
        vector<M> v(K);
        for(auto&m:v)cin>>m.r>>m.c>>m.n>>m.d;
        memset(mx,0,sizeof mx);
        while(H--){
            memset(cnt,0,sizeof cnt);
            for(auto&m:v){
                m.r+=dr[m.d];m.c+=dc[m.d];
                if(m.r==0||m.c==0||m.r==N-1||m.c==N-1){m.n/=2;m.d=rev[m.d];}
                cnt[m.r][m.c]+=m.n;
                if(cnt[m.r][m.c]==m.n||mx[m.r][m.c]<m.n){
                    if(mx[m.r][m.c]<m.n) mx[m.r][m.c]=m.n;
                    dir[m.r][m.c]=m.d;
                }
            }
            v.clear();
            for(int i=0;i<N;i++)for(int j=0;j<N;j++)if(cnt[i][j])v.push_back({i,j,cnt[i][j],dir[i][j]});
        }
        int s=0;for(auto&m:v)s+=m.n;
        cout<<"#"<<tc<<" "<<s<<"\n";
    }
}
